package dev.meanwhile.internal.account.oidc;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.TestIssuer;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IdTokenTest {
    private final RunningService service = Accounts.service();
    private final TestIssuer issuer = Accounts.ISSUER;
    private final Guest ann = Accounts.newGuest("Ann");
    private final String subject = UUID.randomUUID().toString();

    @BeforeEach
    void letTheKeysBeFetchedAgain() {
        issuer.setDown(false);
        service.clock().advance(Duration.ofSeconds(30));
    }

    @Test
    void aLinkedIdentitySignsInUntilItIsUnlinked() {
        signIn(issuer.token(subject)).isProblem(401, "identity_not_linked");
        link(ann, subject).is(200);
        link(ann, subject).is(200);
        link(ann, "somebody else").isProblem(409, "already_linked");

        assertThat(signIn(issuer.token(subject)).ok().path("playerId").asString())
                .isEqualTo(ann.id().toString());

        ann.caller().delete("/v1/me/identities/test").is(204);
        signIn(issuer.token(subject)).isProblem(401, "identity_not_linked");
    }

    @Test
    void anotherPlayersIdentityIsAConflictThatShowsBoth() {
        link(ann, subject).is(200);

        Answer conflict = link(Accounts.newGuest("Bob"), subject);

        conflict.isProblem(409, "identity_taken");
        assertThat(conflict.json().findValuesAsString("name")).containsExactly("Bob", "Ann");
        assertThat(signIn(issuer.token(subject)).ok().path("playerId").asString())
                .isEqualTo(ann.id().toString());
    }

    @Test
    void aRefusalSaysWhichClaimIsWrong() {
        Instant now = service.clock().instant();
        Map.of(
                        "another issuer", issuer.claims(subject).issuer("https://other.example"),
                        "another app", issuer.claims(subject).audience("their-game"),
                        "has expired", issuer.claims(subject).expirationTime(Date.from(now.minusSeconds(61))),
                        "expired", issuer.claims(subject).expirationTime(null),
                        "not valid yet", issuer.claims(subject).notBeforeTime(Date.from(now.plusSeconds(61))),
                        "no subject", issuer.claims(null))
                .forEach((cause, claims) -> assertThat(
                                signIn(TestIssuer.sign(claims, issuer.key())).isProblem(401, "invalid_id_token"))
                        .contains(cause));
    }

    @Test
    void onlyTheIssuersSignatureCounts() throws Exception {
        link(ann, subject).is(200);
        String keyId = issuer.key().getKeyID();
        var publicKeyAsSecret = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.HS256).keyID(keyId).build(),
                issuer.claims(subject).build());
        publicKeyAsSecret.sign(new MACSigner(issuer.key().toPublicKey().getEncoded()));

        for (String token : List.of(
                TestIssuer.sign(issuer.claims(subject), TestIssuer.newKey(keyId)),
                new PlainJWT(issuer.claims(subject).build()).serialize(),
                publicKeyAsSecret.serialize(),
                "bnVsbA.e30.AA",
                "")) {
            signIn(token).isProblem(401, "invalid_id_token");
        }
    }

    @Test
    void newKeysAreFetchedButNotForEveryToken() {
        link(ann, subject).is(200);
        service.clock().advance(Duration.ofSeconds(30));
        int fetches = issuer.fetches();
        String old = issuer.token(subject);
        issuer.rotate();

        signIn(issuer.token(subject)).is(200);
        signIn(old).isProblem(401, "invalid_id_token");
        signIn(old).isProblem(401, "invalid_id_token");

        assertThat(issuer.fetches()).isEqualTo(fetches + 1);
    }

    @Test
    void whileTheIssuerIsDownKnownKeysServeAndOthersMustWait() {
        link(ann, subject).is(200);
        issuer.setDown(true);
        service.clock().advance(Duration.ofHours(2));

        signIn(issuer.token(subject)).is(200);
        issuer.rotate();
        signIn(issuer.token(subject)).isProblem(503, "issuer_unavailable");
    }

    @Test
    void onlyConfiguredProvidersExist() {
        assertThat(service.anonymous().get("/v1/auth/providers").ok().path("items"))
                .hasToString("[\"test\"]");
        service.anonymous()
                .post("/v1/auth/sign-in", Map.of("provider", "email", "idToken", issuer.token(subject)))
                .isProblem(422, "unknown_provider");
    }

    private Answer link(Guest guest, String as) {
        return guest.caller().post("/v1/me/identities", Map.of("provider", "test", "idToken", issuer.token(as)));
    }

    private Answer signIn(String idToken) {
        return service.anonymous().post("/v1/auth/sign-in", Map.of("provider", "test", "idToken", idToken));
    }
}
