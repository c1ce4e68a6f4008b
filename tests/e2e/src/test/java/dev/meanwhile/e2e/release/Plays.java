package dev.meanwhile.e2e.release;

import static dev.meanwhile.e2e.Devices.answerTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Platform;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.games.airline.AirlineGame;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.ShippedFiles;
import java.nio.file.Path;
import java.util.Map;

/** The moves that are made both before a release's backup and after it is restored. */
final class Plays {
    static final RoomType AIRLINE = new AirlineGame().rooms().get(0);

    private Plays() {}

    static Meanwhile device(Platform platform, Path folder) {
        return Meanwhile.at(platform.url(), folder)
                .assets("desktop", "1.0", ShippedFiles.none())
                .patience(Platform.PATIENCE)
                .withoutBackgroundWork()
                .open();
    }

    static void buy(Meanwhile player, String offerId, String key) {
        var offer = player.shop().offers().stream().filter(each -> each.id().equals(offerId));
        player.shop().buy(offer.findFirst().orElseThrow(), key);
    }

    static void buildHouse(Meanwhile player, String cityId, int x) {
        player.cities().command(cityId, Map.of("type", "build", "building", "house", "x", x, "y", 4));
    }

    static void layLowestCard(Room highCard) {
        await().until(() -> !highCard.frame()
                .mine()
                .getAsJsonObject()
                .getAsJsonArray("hand")
                .isEmpty());
        var hand = highCard.frame().mine().getAsJsonObject().getAsJsonArray("hand");
        answerTo(highCard.send(Map.of("type", "lay", "card", hand.get(0).getAsInt())));
    }

    static void endTurn(Room airline, int turn) {
        assertThat(airline.frame().view().get("turn").getAsInt()).isEqualTo(turn);
        answerTo(airline.send(Map.of("type", "ready")));
        await().until(() -> airline.frame().view().get("turn").getAsInt() == turn + 1);
    }
}
