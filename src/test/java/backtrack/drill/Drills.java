package backtrack.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Puts the packaged kit through a term's hard use. See docs/measuring.adoc. It needs Linux. */
public final class Drills {
    private static final List<String> NAMES =
            List.of("kill", "sitting", "monkey", "limits", "locales", "screenshots");

    private static final String ALL =
            "kill,sitting,monkey:100:1,monkey:100:2,monkey:100:3,limits,locales,screenshots";

    private static final Duration MOST_TIME = Duration.ofMinutes(45);

    /** A drill's name, and what was asked for in place of its usual count and seed. */
    private record Order(String name, int count, long seed) {
        static Order parse(String text) {
            String[] parts = text.split(":", -1);
            return new Order(
                    parts[0],
                    parts.length > 1 ? Integer.parseInt(parts[1]) : 0,
                    parts.length > 2 ? Long.parseLong(parts[2]) : 1);
        }

        int countOr(int usual) {
            return count > 0 ? count : usual;
        }
    }

    private Drills() {}

    /** Takes {@code all} or {@code NAME[:COUNT[:SEED]],...}, and the folder of archives. */
    public static void main(String[] args) throws Exception {
        List<String> asked = List.of((args[0].equals("all") ? ALL : args[0]).split(",", -1));
        String form = "(" + String.join("|", NAMES) + ")(:[1-9]\\d{1,5}(:\\d{1,18})?)?";
        if (!asked.stream().allMatch(it -> it.matches(form))) {
            refuse("Give all, or NAME[:COUNT[:SEED]],... with a count from 10, of " + NAMES);
        }
        Path archive = packageIn(Path.of(args[1]));
        Path ground = Files.createTempDirectory("backtrack-drills-").toRealPath();
        Path folder = UnpackedKit.unpack(archive, ground.resolve("kit"));
        System.out.println("Drilling " + archive);
        List<String> failed = new ArrayList<>();
        for (String text : asked) {
            Order order = Order.parse(text);
            System.out.println(order.name() + ", seed " + order.seed());
            UnpackedKit kit =
                    new UnpackedKit(folder, Files.createTempDirectory(ground, order.name()));
            DrillReport report = new DrillReport();
            run(order, kit, report);
            report.expect(kit.outlivers() == 0, "a process of the kit's was left running");
            if (report.conclude() != 0) {
                failed.add(order.name());
            }
        }
        if (!failed.isEmpty()) {
            System.out.println("FAILED: " + failed + ". Their files are in " + ground);
            System.exit(1);
        }
        for (Path path : ResourceUsage.contents(ground).reversed()) {
            Files.delete(path);
        }
        Files.delete(ground);
        System.out.println("Passed.");
    }

    private static void run(Order order, UnpackedKit kit, DrillReport report) throws Exception {
        String seed = String.valueOf(order.seed());
        switch (order.name()) {
            case "kill" ->
                    new KillDrill(kit, report).run(order.countOr(200), new Random(order.seed()));
            case "sitting" -> {
                follow(
                        kit.inside(LongUseDrill.class, "work", "" + order.countOr(500), seed),
                        report);
                List<Path> left = ResourceUsage.contents(kit.temporary());
                report.expect(left.isEmpty(), "temporary files were left: " + left);
            }
            case "monkey" ->
                    follow(
                            kit.inside(
                                    "backtrack.drill.RandomInputDrill",
                                    seed,
                                    "" + order.countOr(100)),
                            report);
            case "limits" -> {
                new LimitsDrill(kit, report).run();
                follow(BadDiskDrill.command(kit), report);
            }
            case "locales" -> new LocalesDrill(kit, report).run();
            case "screenshots" -> {
                String pictures = Path.of("target/screenshots").toAbsolutePath().toString();
                follow(kit.inside("backtrack.drill.ScreenshotDrill", pictures), report);
            }
            default -> throw new IllegalArgumentException(order.name());
        }
    }

    /** Runs a drill that prints its own findings. */
    private static void follow(ProcessBuilder command, DrillReport report)
            throws IOException, InterruptedException {
        Process drill = command.inheritIO().start();
        if (report.expect(drill.waitFor(MOST_TIME), "it did not end in time")) {
            report.expect(drill.exitValue() == 0, "it ended with status " + drill.exitValue());
        }
        drill.destroyForcibly();
    }

    private static Path packageIn(Path folder) throws IOException {
        List<Path> archives = List.of();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                archives =
                        files.filter(it -> it.toString().endsWith(".deb"))
                                .sorted(Comparator.comparingLong(it -> it.toFile().lastModified()))
                                .toList();
            }
        }
        if (archives.isEmpty()) {
            refuse("There is no .deb in " + folder + ". Run exec:exec@installer first.");
        }
        return archives.getLast();
    }

    private static void refuse(String why) {
        System.err.println(why);
        System.exit(2);
    }
}
