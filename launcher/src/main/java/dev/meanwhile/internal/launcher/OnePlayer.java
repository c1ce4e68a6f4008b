package dev.meanwhile.internal.launcher;

import picocli.CommandLine.Parameters;

/** The player that a subcommand is about. Never a name, since names are not unique. */
public final class OnePlayer {
    public static final String PLAYERS = "/admin/v1/players";

    @Parameters(index = "0", paramLabel = "PLAYER", description = "A player's id or email address.")
    private String given = "";

    /** Such as {@code /admin/v1/players/ID}. */
    public String path(AdminClient admin) {
        String wanted = given.strip();
        return admin.get(PLAYERS + "?q=" + AdminClient.escape(wanted))
                .path("items")
                .valueStream()
                .filter(found -> wanted.equalsIgnoreCase(found.path("id").asString())
                        || (wanted.contains("@")
                                && wanted.equalsIgnoreCase(found.path("email").asString(""))))
                .findFirst()
                .map(found -> PLAYERS + "/" + found.path("id").asString())
                .orElseThrow(() -> new Failure("No player has the id or email address " + wanted
                        + "; \"meanwhile players search\" finds names."));
    }
}
