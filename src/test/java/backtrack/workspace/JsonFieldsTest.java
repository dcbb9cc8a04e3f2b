package backtrack.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.List;
import java.util.Map;

class JsonFieldsTest {
    private static JsonFields parse(String text) throws JsonFields.DamageException {
        return JsonFields.parse(text.replace('|', '\n').getBytes(UTF_8));
    }

    @Test
    void aFileStartsWithItsFormatAndHasAValueOnEachLine() {
        assertThat(JsonFields.bytes(Map.of("a", List.of(Map.of("é", true), List.of(), 2))))
                .asString(UTF_8)
                .isEqualTo(
                        """
                        {
                          "format": 1,
                          "a": [
                            {
                              "é": true
                            },
                            [ ],
                            2
                          ]
                        }
                        """);
    }

    @Test
    void anyTextComesBackAsItWasSaved() throws Exception {
        String text = "\0\r\n\"\\ 👑 half of one: \ud83d";
        assertThat(JsonFields.parse(JsonFields.bytes(Map.of("a", text))).require("a", String.class))
                .isEqualTo(text);
    }

    @Test
    void aFieldThatIsNullIsAbsent() throws Exception {
        JsonFields json = parse("{\"a\": null, \"b\": {\"c\": null, \"d\": 4}}");
        assertThat(json.get("a", String.class, "absent")).isEqualTo("absent");
        assertThat(json.byName("b", Integer.class)).isEqualTo(Map.of("d", 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
                    {|"a": [|"b",; line 3 is not valid JSON
                    {|"a": [],|"a": []|}; line 3 is not valid JSON
                    {}|<<<<<<< HEAD; line 2 is not valid JSON
                    {} {}; it is not one JSON object
                    []; it is not one JSON object
                    ''; it is not one JSON object
                    {"a": [1]}; "a" is missing or holds the wrong kind of value
                    {"a": [null]}; "a" is missing or holds the wrong kind of value
                    """)
    void damageIsNamed(String text, String message) {
        assertThatThrownBy(() -> parse(text).texts("a"))
                .isInstanceOf(JsonFields.DamageException.class)
                .hasMessage(message);
    }

    @Test
    void endlessNestingIsDamage() {
        assertThatThrownBy(() -> parse("{\"a\": " + "[".repeat(100_000)))
                .isInstanceOf(JsonFields.DamageException.class);
    }
}
