package dev.meanwhile.internal.testing;

import java.util.List;

/** The public writes that need no Idempotency-Key, under the reason why a retry does no harm. */
final class SafeToRepeat {
    static final List<String> ROUTES =
            """
            # States a value, or removes something: a repeat leaves the same state.
            PATCH /v1/me
            DELETE /v1/me
            PUT /v1/me/password
            POST /v1/me/identities
            DELETE /v1/me/identities/{provider}
            POST /v1/me/identities/email/unlink
            DELETE /v1/me/devices
            DELETE /v1/me/devices/{id}
            POST /v1/auth/sign-out
            PUT /v1/cities/{id}/builders/{playerId}
            DELETE /v1/cities/{id}/builders/{playerId}
            POST /admin/v1/auth/sign-out
            PUT /admin/v1/me/password
            PATCH /admin/v1/operators/{name}
            DELETE /admin/v1/operators/{name}
            DELETE /admin/v1/keys/{name}
            DELETE /admin/v1/players/{id}
            PUT /admin/v1/leaderboards/{board}/scores/{playerId}
            DELETE /admin/v1/leaderboards/{board}/scores/{playerId}
            PUT /admin/v1/blobs/{sha256}
            PUT /admin/v1/builds/{platform}/{build}
            DELETE /admin/v1/builds/{platform}/{build}
            POST /admin/v1/experiments/{key}/stop
            PUT /admin/v1/experiments/{key}/testers/{playerId}
            DELETE /admin/v1/experiments/{key}/testers/{playerId}
            DELETE /admin/v1/rooms/{roomId}

            # Has a key of its own: the version that it replaces, an event's id, or a unique name.
            PUT /v1/saves/{slot}
            PUT /admin/v1/players/{id}/saves/{slot}
            POST /v1/events
            POST /admin/v1/operators
            POST /admin/v1/keys

            # Answers with a credential, which must not be stored. The one that was lost goes unused.
            POST /v1/auth/guest
            POST /v1/auth/sign-in
            POST /v1/cities/{id}/join
            POST /admin/v1/auth/sign-in

            # Is a question, with a body.
            POST /v1/assets/sync
            POST /admin/v1/blobs/missing
            """.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();

    private SafeToRepeat() {}
}
