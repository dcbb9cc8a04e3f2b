/** Random operations on every kind of collection. SEED and OPERATIONS come from the test. */
static int calls;

/** Its hash codes collide, so that buckets turn into trees. */
static class Key implements Comparable<Key> {
    final int n;
    Key(int n) { this.n = n; }
    @Override public int hashCode() { calls++; return n / 12 * 64; }
    @Override public boolean equals(Object other) { calls++; return other instanceof Key key && key.n == n; }
    @Override public int compareTo(Key other) { calls++; return n - other.n; }
    @Override public String toString() { calls++; return "key"; }
}
record Cell(int n, String name) {}
/** Comparable, or a bucket that is a tree would order it by identity, differently in each run. */
record Wrapped(Key key) implements Comparable<Wrapped> {
    @Override public int compareTo(Wrapped other) { return key.compareTo(other.key); }
}
static class Bag extends ArrayList<Object> { int total() { return size(); } }
static class Doubling extends ArrayList<Object> {
    @Override public boolean add(Object item) { return size() % 2 == 0 ? super.add(item) : addAll(1, Collections.singletonList(item)); }
}

Random random = new Random(SEED);
int any(int bound) { return random.nextInt(bound); }
int backwards(int a, int b) { calls++; return b - a; }

Object main() {
    IntFunction<Object> number = n -> n, big = n -> (long) n << 33, text = n -> "k" + n, key = Key::new,
            cell = n -> new Cell(n, "c"), wrapped = n -> new Wrapped(new Key(n));
    Comparator<Object> lambda = (a, b) -> { calls++; return (Integer) b - (Integer) a; };
    Comparator<Object> extracted = Comparator.comparing(it -> { calls++; return ((Cell) it).n(); });
    Comparator<Integer> unboxed = this::backwards;
    for (List<Object> list : List.<List<Object>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>(), new Bag(),
            new Doubling(), Collections.synchronizedList(new ArrayList<>()), new ArrayList<>().reversed())) {
        collection(list, Collections.unmodifiableList(list), n -> n % 3 == 0 ? null : n % 40);
    }
    collection(new ArrayDeque<>(), null, text);
    collection(new PriorityQueue<>(), null, n -> n % 9);
    collection(new PriorityQueue<>(), null, key);
    collection(new PriorityQueue<>(lambda), null, number);
    for (var make : List.of(number, big, text, key, cell, wrapped)) {
        collection(new HashSet<>(), null, make);
        collection(new LinkedHashSet<>(), null, make);
        map(new HashMap<>(), make);
        map(new LinkedHashMap<>(), make);
    }
    map(new HashMap<>(), n -> n == 0 ? null : n * 256);
    map(new LinkedHashMap<>(16, 0.75f, true), number);
    for (var make : List.of(text, key)) {
        collection(new TreeSet<>(), null, make);
        map(new TreeMap<>(), make);
    }
    collection(new TreeSet<>(lambda), null, number);
    collection(new TreeSet<>().descendingSet(), null, number);
    map(new TreeMap<>(lambda), number);
    map(new TreeMap<>(extracted), cell);
    map((Map) new TreeMap<Integer, Object>(unboxed), number);
    arrayAndBuilder(new int[100], new StringBuilder("x".repeat(60)));
    return calls;
}

void collection(Collection<Object> all, Collection<Object> view, IntFunction<Object> make) {
    for (int n = 0; n < 80; n++) all.add(make.apply(any(200)));
    for (int n = 0; n < OPERATIONS; n++) {
        Object item = make.apply(any(200));
        switch (all.size() < 20 ? 0 : any(12)) {
            case 0, 1, 2 -> all.add(item);
            case 3 -> all.remove(item);
            case 4 -> throughIterator(all.iterator());
            case 5 -> Stream.of(item).forEach(all::add);
            case 6 -> rarely(all, item, make.apply(any(200)));
            default -> ofItsKind(all, item);
        }
        see(all, view);
    }
}

void rarely(Collection<Object> all, Object item, Object other) {
    switch (any(6)) {
        case 0 -> all.addAll(Arrays.asList(item, other));
        case 1 -> Collections.addAll(all, item, other);
        case 2 -> all.removeIf(_ -> any(30) == 0);
        case 3 -> {
            try { all.removeIf(_ -> 9 / any(40) > 8); } catch (ArithmeticException e) {}
        }
        default -> { if (all instanceof Deque<Object> deque) throughIterator(deque.descendingIterator()); }
    }
}

void throughIterator(Iterator<?> iterator) {
    for (int skip = any(90); skip >= 0 && iterator.hasNext(); skip--) iterator.next();
    iterator.remove();
}

void ofItsKind(Collection<Object> all, Object item) {
    int at = any(all.size()), choice = any(8);
    switch (all) {
        case Stack<Object> stack when any(2) == 0 -> { if (choice < 4) stack.push(item); else stack.pop(); }
        case List<Object> list when any(3) > 0 -> {
            ListIterator<Object> both = list.listIterator(at);
            if (at > 0 && any(2) == 0) both.previous(); else both.next();
            switch (choice) {
                case 0 -> list.add(at, item);
                case 1 -> list.remove(at);
                case 2 -> list.set(at, item);
                case 3 -> Collections.swap(list, at, any(list.size()));
                case 4 -> both.add(item);
                case 5 -> both.remove();
                case 6 -> both.set(item);
                default -> list.subList(at, list.size()).set(0, item);
            }
        }
        case Deque<Object> deque when any(2) == 0 -> {
            switch (choice) {
                case 0 -> deque.push(item);
                case 1 -> deque.pop();
                case 2 -> deque.offerFirst(item);
                case 3 -> deque.offerLast(item);
                case 4 -> deque.pollLast();
                case 5 -> deque.remove();
                case 6 -> deque.poll();
                default -> deque.offer(item);
            }
        }
        case NavigableSet<Object> set -> { if (choice == 0) set.pollFirst(); else if (choice == 1) set.pollLast(); else set.remove(item); }
        case SequencedCollection<Object> ends -> {
            switch (choice) {
                case 0, 1 -> ends.addFirst(item);
                case 2, 3 -> ends.addLast(item);
                case 4 -> ends.removeFirst();
                case 5 -> ends.removeLast();
                case 6 -> ends.reversed().removeFirst();
                default -> ends.remove(item);
            }
        }
        case Queue<Object> queue -> { if (choice < 3) queue.offer(item); else queue.poll(); }
        default -> all.remove(item);
    }
}

void map(Map<Object, Object> map, IntFunction<Object> make) {
    Set<Object> keys = map.keySet();
    for (int n = 0; n < 50; n++) map.put(make.apply(any(120)), n);
    for (int n = 0; n < OPERATIONS; n++) {
        Object key = make.apply(any(120));
        Integer value = any(4);
        switch (map.size() < 20 ? 0 : any(16)) {
            case 0, 1 -> map.put(key, value);
            case 2 -> map.putIfAbsent(key, value);
            case 3 -> map.merge(key, 1, (a, b) -> (Integer) a + (Integer) b);
            case 4 -> map.merge(key, value, (a, b) -> a.equals(b) ? null : b);
            case 5 -> map.compute(key, (_, old) -> value == 0 ? null : value);
            case 6 -> map.computeIfAbsent(key, _ -> value);
            case 7 -> map.computeIfPresent(key, (_, old) -> value == 0 ? null : old);
            case 8 -> map.replace(key, value);
            case 9 -> map.remove(key);
            case 10 -> keys.remove(key);
            case 11 -> throughIterator((value == 0 ? keys : value == 1 ? map.values() : map.entrySet()).iterator());
            case 12 -> map.entrySet().stream().skip(any(map.size())).iterator().next().setValue(value);
            case 13 -> Map.of(1, value).values().forEach(it -> map.put(key, it));
            case 14 -> map.putAll(Collections.singletonMap(key, value));
            default -> {
                if (map instanceof SequencedMap<Object, Object> ends) {
                    if (value == 0) ends.pollFirstEntry();
                    else if (value == 1) ends.pollLastEntry();
                    else if (value == 2) throughIterator(ends.sequencedKeySet().reversed().iterator());
                }
            }
        }
        see(map, keys);
    }
}

void arrayAndBuilder(int[] array, StringBuilder text) {
    for (int n = 0; n < OPERATIONS; n++) {
        int at = any(50), length = any(5);
        switch (any(3)) {
            case 0 -> Arrays.fill(array, at, at + length, n);
            case 1 -> System.arraycopy(array, any(50), array, at, length);
            default -> Arrays.sort(array, at, at + length);
        }
        switch (text.length() < 60 ? 0 : any(8)) {
            case 0 -> text.append(n).append('c');
            case 1 -> text.insert(at, n);
            case 2 -> text.deleteCharAt(at);
            case 3 -> text.delete(at, at + length);
            case 4 -> text.setCharAt(at, 's');
            case 5 -> text.setLength(text.length() + 2 - length);
            case 6 -> text.replace(at, at + length, "re");
            default -> text.repeat("ab", length);
        }
        see(array, text);
    }
}

