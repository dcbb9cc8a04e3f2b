// Share some parcels between two people, so that both carry the same weight.
//
// `canShare(weights)` should say whether that can be done. Every parcel goes to
// one of the two. It can for 3, 1 and 2, since 3 is 1 + 2. It cannot for 3, 1 and
// 1.
//
// Write `share`. The parcels before index `next` are given out already, and the
// two people carry `left` and `right` so far.

import java.util.List;

class FairShare {
    static boolean canShare(List<Integer> weights) {
        return share(weights, 0, 0, 0);
    }

    static boolean share(List<Integer> weights, int next, int left, int right) {
        // TODO: when do we stop, and what are the choices?
        return false;
    }
}
