package dev.meanwhile.internal.launcher;

import dev.meanwhile.internal.platform.text.TypedText;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Parameters;

/** The player that a subcommand is about. Never a name, since names are not unique. */
public final class PlayerArgument {
    public static final String PLAYERS = "/admin/v1/players";

    /** The digits of an id that the console prints. */
    private static final int SHORT_ID = 8;

    @Parameters(
            index = "0",
            paramLabel = "PLAYER",
            description = "A player's id, its first 8 digits, or their email address.")
    private String given = "";

    /** Such as {@code /admin/v1/players/ID}. */
    public String path(AdminClient admin) {
        String wanted = TypedText.clean(given).toLowerCase(Locale.ROOT);
        List<String> ids = admin.get(PLAYERS + "?q=" + AdminClient.escape(wanted))
                .path("items")
                .valueStream()
                .filter(found -> wanted.contains("@")
                        ? wanted.equalsIgnoreCase(found.path("email").asString(""))
                        : wanted.length() >= SHORT_ID
                                && found.path("id").asString().startsWith(wanted))
                .map(found -> found.path("id").asString())
                .toList();
        if (ids.isEmpty()) {
            throw new Failure("No player has the id or email address " + TypedText.clean(given)
                    + "; \"meanwhile players search\" finds names.");
        }
        if (ids.size() > 1) {
            throw new Failure("Several ids start with " + wanted + ": " + String.join(", ", ids) + ".");
        }
        return PLAYERS + "/" + ids.get(0);
    }
}
