package dev.meanwhile.engine.internal;

import java.util.regex.Pattern;

/** Shortens an error's message, which may quote a value of any size. The cause is at one end or the other, so both stay. */
public final class Excerpt {
    private static final int MAX_LENGTH = 2000;
    private static final int LONGEST_WORD = 400;
    private static final Pattern LONG_WORD = Pattern.compile("\\S{" + LONGEST_WORD + ",}+");

    private Excerpt() {}

    public static String of(String message) {
        if (message.length() < LONGEST_WORD) {
            return message;
        }
        var shortened = new StringBuilder();
        int done = 0;
        for (var word = LONG_WORD.matcher(message); word.find(); done = word.end()) {
            shortened.append(message, done, word.start()).append(ends(word.group(), LONGEST_WORD / 2));
        }
        return ends(shortened.append(message, done, message.length()).toString(), MAX_LENGTH);
    }

    private static String ends(String text, int length) {
        if (text.codePointCount(0, text.length()) <= length) {
            return text;
        }
        int each = (length - 1) / 2;
        return text.substring(0, text.offsetByCodePoints(0, each))
                + "…"
                + text.substring(text.offsetByCodePoints(text.length(), -each));
    }
}
