package backtrack.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.workspace.SaveStatus;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

@ExtendWith(ApplicationExtension.class)
class MessageBannerTest {
    private final MessageBanner banner = new MessageBanner();

    @Test
    void aWarningThatASaveFailedGoesWhenOneSucceeds() {
        banner.report(
                new SaveStatus.Problem(
                        "Cannot save it. Keep backtrack open, and it will keep trying."));
        banner.report(new SaveStatus.Saving());
        assertThat(banner.isVisible()).isTrue();
        banner.report(new SaveStatus.Saved());
        assertThat(banner.isVisible()).isFalse();
    }

    @Test
    void newsOfADamagedFileOutlastsASave() {
        banner.report(new SaveStatus.Problem("A damaged file was set aside."));
        banner.report(new SaveStatus.Saved());
        assertThat(banner.isVisible()).isTrue();
    }
}
