package dev.meanwhile.internal.realtime.matchmaking;

import org.springframework.jdbc.core.simple.JdbcClient;

/** The players who may be matched with one another. */
record Pool(String type, String name) {
    /** Until the transaction ends, no replica seats anyone else of this pool. */
    void lock(JdbcClient jdbc) {
        jdbc.sql("select pg_advisory_xact_lock(hashtextextended(?, 1))")
                .param(type + " " + name)
                .query()
                .singleRow();
    }
}
