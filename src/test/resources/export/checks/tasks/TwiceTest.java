import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TwiceTest {
    @Test
    void doublesEleven() {
        assertEquals(22, Twice.twice(11));
    }
}
