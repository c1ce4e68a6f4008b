package dev.meanwhile.internal.launcher;

import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** For commands that act as a player. */
public final class Guests {
    private Guests() {}

    /** A tool's client, which gives up sooner than a game's. */
    public static Meanwhile.Builder device(ConnectionOptions remote, Path folder) {
        return Meanwhile.at(remote.url(), folder)
                .patience(Duration.ofSeconds(3))
                .withoutBackgroundWork();
    }

    /** Carries on as the device's guest, or as a new one on a platform that does not know them. */
    public static String signIn(Meanwhile device, @Nullable String name, ConnectionOptions remote) {
        try {
            device.account().signInAsGuest(name);
            return device.account().profile().get("playerId").getAsString();
        } catch (MeanwhileException e) {
            if (e.status() != 401) {
                throw e;
            }
            remote.err().println("This platform does not know the last guest, so a new one is signed in.");
            return device.account().signInAsNewGuest(name);
        }
    }
}
