package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The object that really holds the items of a view, a wrapper or an iterator. A {@code HashSet}'s
 * is the map inside it, and an {@code ArrayList} is its own. A change through any way into a store
 * can show in all the others, and nowhere else.
 *
 * @param inOrder whether this way in has all the store's items or keys, in the store's order, and
 *     its methods do what the JDK says
 */
record BackingStore(Object object, boolean inOrder) {
    private static final List<String> LINKS =
            List.of("this$0", "root", "base", "c", "m", "map", "list", "q", "a");

    private static final Pattern IN_ORDER =
            Pattern.compile(
                    "java\\.util\\.(Collections\\$(Unmodifiable|Synchronized)\\w+|\\w+Set"
                            + "|\\w+Map\\$(Linked)?(KeySet|(Key|Value|Entry)Iterator)"
                            + "|(ArrayList|Vector|LinkedList)\\$(List)?Itr"
                            + "|ArrayDeque\\$DeqIterator)");

    private static final Pattern HOLDS_ITS_OWN =
            Pattern.compile(
                    "java\\.util\\.(\\w+EnumSet|ImmutableCollections\\$.*"
                            + "|Collections\\$(Singleton|Empty|Copies)\\w+)");

    /**
     * How the objects of one class lead to their store.
     *
     * @param field the field that leads on, or null if there is none that can be read
     * @param plain the JDK's class whose behaviour it has, or itself if it overrides any of that
     */
    private record Link(boolean leadsOn, @Nullable String field, boolean inOrder, Class<?> plain) {}

    private static final ClassValue<Link> LINK_OF =
            new ClassValue<>() {
                @Override
                protected Link computeValue(Class<?> of) {
                    if (!Collection.class.isAssignableFrom(of)
                            && !Map.class.isAssignableFrom(of)
                            && !Iterator.class.isAssignableFrom(of)) {
                        return new Link(false, null, true, of);
                    }
                    Class<?> plain = plainClass(of);
                    String field = null;
                    for (String name : LINKS.reversed()) {
                        field = JdkFields.has(of, name) ? name : field;
                    }
                    return new Link(
                            leadsOn(of, field != null),
                            field,
                            IN_ORDER.matcher(plain.getName()).matches(),
                            plain);
                }
            };

    /** Gives null if the store cannot be told, so that any collection might be it. */
    static @Nullable BackingStore of(Object wayIn) {
        Object object = wayIn;
        boolean inOrder = true;
        for (Link link = LINK_OF.get(object.getClass());
                link.leadsOn();
                link = LINK_OF.get(object.getClass())) {
            inOrder &= link.inOrder() && !isReversed(object);
            object = link.field() == null ? null : JdkFields.read(object, link.field());
            if (object == null) {
                return null;
            }
        }
        return new BackingStore(object, inOrder);
    }

    /** The store's class, or the JDK's class that it extends without overriding anything. */
    Class<?> plainClass() {
        return LINK_OF.get(object.getClass()).plain();
    }

    private static boolean isReversed(Object object) {
        return JdkFields.has(object.getClass(), "reversed")
                && (Boolean) JdkFields.require(object, "reversed");
    }

    private static boolean leadsOn(Class<?> of, boolean hasLink) {
        if (TreeSet.class.isAssignableFrom(of)) {
            // A range of a TreeSet is of the same class as the set.
            return true;
        } else if (HashSet.class.isAssignableFrom(of)) {
            return hasLink;
        }
        return ObjectInspector.isLibrary(of)
                && !HOLDS_ITS_OWN.matcher(of.getName()).matches()
                && (!Modifier.isPublic(of.getModifiers())
                        || of.isMemberClass()
                        || of.getName().equals("java.util.concurrent.ConcurrentSkipListSet"));
    }

    private static Class<?> plainClass(Class<?> of) {
        Set<String> declared = new HashSet<>();
        Class<?> base = of;
        for (; !ObjectInspector.isLibrary(base); base = base.getSuperclass()) {
            Arrays.stream(base.getDeclaredMethods()).map(Method::getName).forEach(declared::add);
        }
        boolean overrides =
                !declared.isEmpty()
                        && (declared.contains("removeEldestEntry")
                                || Arrays.stream(base.getMethods())
                                        .map(Method::getName)
                                        .anyMatch(declared::contains));
        return overrides ? of : base;
    }
}
