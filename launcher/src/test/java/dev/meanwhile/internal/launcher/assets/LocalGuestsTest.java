package dev.meanwhile.internal.launcher.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalGuestsTest {
    @TempDir
    Path home;

    @Test
    void eachFolderHasItsLatestGuestOnEachPlatform() throws IOException {
        var guests = new LocalGuests(home, "http://127.0.0.1:8080");
        UUID ann = UUID.randomUUID();
        UUID bob = UUID.randomUUID();
        assertThat(guests.all()).isEmpty();

        guests.remember(Path.of("phone"), UUID.randomUUID());
        guests.remember(Path.of("phone"), ann);
        new LocalGuests(home, "http://LocalHost:8080").remember(Path.of("tablet"), bob);
        new LocalGuests(home, "http://127.0.0.1:9090").remember(Path.of("phone"), UUID.randomUUID());

        assertThat(guests.all()).containsExactlyInAnyOrder(ann, bob);
    }

    @Test
    void pastTheLimitAnEarlierGuestMakesRoom() throws IOException {
        var guests = new LocalGuests(home, "http://127.0.0.1:8080");
        for (int i = 0; i <= LocalGuests.KEPT; i++) {
            guests.remember(Path.of("device" + i), new UUID(0, i));
        }

        assertThat(guests.all()).hasSize(LocalGuests.KEPT).contains(new UUID(0, LocalGuests.KEPT));
    }
}
