package dev.meanwhile.internal.asset;

import java.util.regex.Pattern;

/** A caller's text, fit to stand in a message: short, on one line, and with nothing invisible. */
public final class Quoted {
    private static final int MAX_LENGTH = 300;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}]");

    private Quoted() {}

    public static String of(String text) {
        String cut = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        String shown = UNPRINTABLE
                .matcher(cut)
                .replaceAll(found -> "<U+%04X>".formatted(found.group().codePointAt(0)));
        return '"' + shown + '"';
    }
}
