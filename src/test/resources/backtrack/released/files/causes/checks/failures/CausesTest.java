import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CausesTest {
    @Test
    void exception() throws InterruptedException {
        assertEquals(0, Causes.zero(0));
    }

    @Test
    void overflow() throws InterruptedException {
        assertEquals(0, Causes.zero(1));
    }

    @Test
    void endless() throws InterruptedException {
        assertEquals(0, Causes.zero(2));
    }

    @Test
    void time() throws InterruptedException {
        assertEquals(0, Causes.zero(3));
    }

    @Test
    void output() throws InterruptedException {
        assertEquals(0, Causes.zero(4));
    }

    @Test
    void memory() throws InterruptedException {
        assertEquals(0, Causes.zero(5));
    }

    @Test
    void exit() throws InterruptedException {
        assertEquals(0, Causes.zero(6));
    }
}
