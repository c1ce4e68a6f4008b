package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Step;
import java.util.regex.Pattern;

/** Decides what of a message others get to read. */
final class Chat {

    static final int MAX_LENGTH = 200;

    /** Line breaks and other controls, halves of a surrogate pair, and marks that reverse the text after them. */
    private static final Pattern UNSHOWABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final Pattern BLANK = Pattern.compile("[\\p{Zs}\\p{Cf}]*");

    private Chat() {}

    static String moderate(Player speaker, String message, Step step) {
        Refusal.unless(!speaker.muted(), "muted", "An operator has muted you.");
        String text = message.strip();
        Refusal.unless(
                text.codePointCount(0, text.length()) <= MAX_LENGTH,
                "too_long",
                "A message may have " + MAX_LENGTH + " characters at most.");
        Refusal.unless(
                !BLANK.matcher(text).matches() && !UNSHOWABLE.matcher(text).find(),
                "invalid_text",
                "A message must be one line of visible text.");
        return step.asset(WordList.FILE).mask(text);
    }
}
