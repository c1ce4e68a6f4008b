package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.internal.platform.problems.Problem;

/** A position in a board's order. As text, it is the cursor of a list. */
record BoardPosition(long score, long tiebreak) {

    static BoardPosition parse(String cursor) {
        String[] parts = cursor.split("_", 2);
        try {
            return new BoardPosition(Long.parseLong(parts[0]), Long.parseLong(parts.length == 2 ? parts[1] : ""));
        } catch (NumberFormatException e) {
            throw Problem.malformed("invalid_parameter", "The cursor is not the \"next\" of a page of a leaderboard.");
        }
    }

    /** Comes before every score. */
    static BoardPosition start(Season season) {
        long extreme = season.descending() ? Long.MAX_VALUE : Long.MIN_VALUE;
        return new BoardPosition(extreme, extreme);
    }

    String cursor() {
        return score + "_" + tiebreak;
    }
}
