package backtrack.kernel.protocol;

import backtrack.trace.Symbol;

import java.io.Serializable;
import java.util.List;

/**
 * A cell's code.
 *
 * @param name how the learner refers to it, such as "cell 3"
 * @param hidden as in {@link Symbol.Source#hidden}
 */
public record CellText(String id, String name, String text, List<Integer> hidden)
        implements Serializable {
    public CellText {
        hidden = List.copyOf(hidden);
    }

    public Symbol.Source source() {
        return new Symbol.Source(id, text, hidden);
    }
}
