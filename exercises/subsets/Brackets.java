// List every way to write some pairs of brackets.
//
// Brackets are balanced if each `)` closes an earlier `(`, and none is left open.
// `balanced(pairs)` should list every balanced String with that many pairs, once
// each and in any order. For 2 pairs, those are (()) and ()().
//
// Answer the four questions before you start. You will need a second method.

import java.util.ArrayList;
import java.util.List;

class Brackets {
    static List<String> balanced(int pairs) {
        // TODO
        return List.of();
    }
}
