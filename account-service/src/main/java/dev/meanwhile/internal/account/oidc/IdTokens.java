package dev.meanwhile.internal.account.oidc;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.BadJWTException;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.meanwhile.internal.platform.problems.Problem;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

@Component
public class IdTokens {
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);
    private static final Pattern SUBJECT = Pattern.compile("\\p{Print}{1,255}");

    private final Map<String, DefaultJWTProcessor<SecurityContext>> processors = new TreeMap<>();
    private final Clock clock;

    IdTokens(OidcSettings settings, Clock clock) {
        this.clock = clock;
        settings.providers().forEach((name, provider) -> {
            var processor = new DefaultJWTProcessor<SecurityContext>();
            processor.setJWSKeySelector(new JWSVerificationKeySelector<>(
                    JWSAlgorithm.Family.SIGNATURE, OidcDiscovery.keysOf(provider.issuer(), clock)));
            processor.setJWTClaimsSetVerifier((claims, context) -> check(claims, provider));
            processors.put(name, processor);
        });
    }

    public Set<String> providers() {
        return Collections.unmodifiableSet(processors.keySet());
    }

    /** Who the provider says this is. Throws a 401 that says what is wrong with the token. */
    public String subject(String provider, String idToken) {
        var processor = processors.get(provider);
        if (processor == null) {
            throw Problem.invalid("unknown_provider", "The provider is not one of those set up: " + providers() + ".");
        }
        try {
            return processor.process(parse(idToken), null).getSubject();
        } catch (BadJWTException e) {
            throw invalid(String.valueOf(e.getMessage()));
        } catch (BadJOSEException | JOSEException e) {
            throw invalid("it is not signed with a key of " + provider);
        }
    }

    private void check(JWTClaimsSet claims, OidcSettings.Provider provider) throws BadJWTException {
        // Some of Google's tokens name their issuer without the scheme.
        if (!provider.issuer().equals(claims.getIssuer())
                && !provider.issuer().equals("https://" + claims.getIssuer())) {
            throw new BadJWTException("it is from another issuer");
        }
        if (Collections.disjoint(provider.audiences(), claims.getAudience())) {
            throw new BadJWTException("its audience is another app");
        }
        Instant now = clock.instant();
        if (claims.getExpirationTime() == null
                || claims.getExpirationTime().toInstant().isBefore(now.minus(CLOCK_SKEW))) {
            throw new BadJWTException("it has expired");
        }
        if (claims.getNotBeforeTime() != null
                && claims.getNotBeforeTime().toInstant().isAfter(now.plus(CLOCK_SKEW))) {
            throw new BadJWTException("it is not valid yet");
        }
        if (!SUBJECT.matcher(requireNonNullElse(claims.getSubject(), "")).matches()) {
            throw new BadJWTException("it names no subject");
        }
    }

    private static SignedJWT parse(String idToken) {
        try {
            return SignedJWT.parse(idToken.strip());
        } catch (ParseException | RuntimeException malformed) {
            throw invalid("it is not a signed JWT");
        }
    }

    private static Problem invalid(String why) {
        return Problem.unauthorized("invalid_id_token", "The ID token is refused: " + why + ".");
    }
}
