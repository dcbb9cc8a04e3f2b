package backtrack.classroom.coursework;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.platform.OutputKind;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Checks in the XML that Ant's JUnit task began and CI servers read: a suite for each exercise. */
public final class JUnitXml {
    public static final OutputKind KIND =
            OutputKind.of("a JUnit report", "\\A<\\?xml[^>]*>\\s*<testsuites name=\"backtrack\"");

    /** Ant's schema allows no zone and no fraction. */
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    private final Document document = Parser.xmlParser().parseInput("", "");
    private final Element suites = document.appendElement("testsuites").attr("name", "backtrack");

    /** An answer that does not compile counts as one test, with an error. */
    public void add(CheckVerdict verdict) {
        String id = verdict.exercise().id();
        Element suite =
                suites.appendElement("testsuite")
                        .attr("name", id)
                        .attr("timestamp", LocalDateTime.now(ZoneOffset.UTC).format(TIMESTAMP));
        for (TestResult test : verdict.tests()) {
            Element one =
                    suite.appendElement("testcase")
                            .attr("classname", id)
                            .attr("name", legal(test.method()))
                            .attr("time", BigDecimal.valueOf(test.millis(), 3).toPlainString());
            TestResult.Fault fault = test.fault();
            if (fault != null) {
                List<String> lines = account(fault);
                if (verdict.failure().filter(test::equals).isPresent()) {
                    verdict.advice().forEach(it -> lines.add(it.title() + ". " + it.sentence()));
                }
                one.appendElement("failure")
                        .attr("message", legal(test.title()))
                        .attr("type", fault.cause().name())
                        .text(legal(String.join("\n", lines)));
            }
        }
        if (verdict.tests().isEmpty()) {
            String errors =
                    String.join(
                            "\n", verdict.errors().stream().map(CellProblem::headline).toList());
            suite.appendElement("testcase")
                    .attr("classname", id)
                    .attr("name", "compiles")
                    .attr("time", "0.000")
                    .appendElement("error")
                    .attr("message", "No test could run")
                    .text(legal(errors));
        }
        count(suite);
    }

    private static List<String> account(TestResult.Fault fault) {
        List<String> lines = new ArrayList<>();
        if (fault.call() != null) {
            lines.add(fault.call().text());
        }
        if (!fault.expected().text().isEmpty()) {
            lines.add("Expected: " + fault.expected().text());
        }
        if (!fault.got().text().isEmpty()) {
            lines.add("Got: " + fault.got().text());
        }
        if (fault.problem() != null) {
            lines.add(fault.problem().headline());
        }
        return lines;
    }

    private static void count(Element element) {
        BigDecimal seconds =
                element.getElementsByTag("testcase").stream()
                        .map(it -> new BigDecimal(it.attr("time")))
                        .reduce(BigDecimal.ZERO, BigDecimal::add);
        element.attr("tests", "" + element.getElementsByTag("testcase").size())
                .attr("failures", "" + element.getElementsByTag("failure").size())
                .attr("errors", "" + element.getElementsByTag("error").size())
                .attr("skipped", "0")
                .attr("time", seconds.toPlainString());
    }

    /** XML has no way to write most control characters, or half of a surrogate pair. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]", "\uFFFD");
    }

    public String text() {
        count(suites);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + document.outerHtml() + "\n";
    }
}
