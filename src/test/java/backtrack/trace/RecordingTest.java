package backtrack.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RecordingTest {
    @Test
    void aRunEndsWithWhatMainReturned() {
        try (Recording recording = Traced.record("static int n = 6; int main() { return n * 7; } void main(String[] a) {}")) {
            Replay replay = recording.replay();
            replay.seek(recording.steps());
            assertThat(recording.isWhole()).isTrue();
            assertThat(replay.innermost().result()).isEqualTo(Value.ofInteger(42));
        }
    }
}
