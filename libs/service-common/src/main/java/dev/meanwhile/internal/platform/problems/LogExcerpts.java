package dev.meanwhile.internal.platform.problems;

import dev.meanwhile.engine.internal.Excerpt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.boot.json.JsonWriter;
import org.springframework.boot.logging.structured.StructuredLoggingJsonMembersCustomizer;

/** Shortens huge values in a log that is written as JSON. A stack trace keeps every frame, since a tab begins each. */
public final class LogExcerpts implements StructuredLoggingJsonMembersCustomizer<Object> {
    @Override
    public void customize(JsonWriter.Members<Object> members) {
        members.applyingValueProcessor(
                JsonWriter.ValueProcessor.of(String.class, text -> shorten(String.valueOf(text))));
    }

    private static String shorten(String text) {
        return Stream.of(text.split("\t", -1)).map(Excerpt::of).collect(Collectors.joining("\t"));
    }
}
