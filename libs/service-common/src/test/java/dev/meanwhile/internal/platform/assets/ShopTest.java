package dev.meanwhile.internal.platform.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.platform.games.GameSettings;
import dev.meanwhile.internal.platform.games.InstalledGames;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShopTest {
    private static final String HAT =
            "{\"id\": \"hat\", \"price\": {\"coins\": 5}, \"gives\": {\"hat\": 1}, \"limit\": 1}";

    @Test
    void aFileGivesTheSameOffersHoweverItWasSaved() {
        var expected = new Shop(List.of(new Shop.Offer("hat", Map.of("coins", 5L), Map.of("hat", 1L), 1)));
        for (String file : List.of("{\"offers\": [\n" + HAT + "\n]}", "\n[\n" + HAT + "\n]\n")) {
            assertThat(parse(file)).isEqualTo(expected);
            assertThat(parse("\uFEFF" + file.replace("\n", "\r\n"))).isEqualTo(expected);
            assertThat(Shop.ASSET.parser().apply(file.getBytes(StandardCharsets.UTF_16)))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "coins": 5 | "coins": -1    | [1].price.coins: must be 0 or more
            "hat": 1   | "hat": 0       | [1].gives.hat: must be 1 or more
            "coins": 5 | "coins": 4.5   | [1].price.coins: expected a whole number
            "coins": 5 | "coins": null  | [1].price.coins: a value is required
            "coins": 5 | "my coins": 5  | [1].price: "my coins" is not a valid item name
            "hat": 1   | "hat": -1      | [1].gives.hat: must be 1 or more
            {"hat": 1} | {}             | [1].gives: an offer must give something
            "limit": 1 | "limit": 0     | [1].limit: must be 1 or more
            "limit": 1 | "limits": 1    | [1].limits: unknown field
            "hat",     | "a/b",         | [1].id: "a/b" is not a valid offer name
            "hat",     | "first",       | [1].id: an earlier offer is called "first" too
            """)
    void aBadFieldIsRefusedWithItsPlace(String good, String bad, String message) {
        String list = "[" + HAT.replace("\"hat\",", "\"first\",") + ", " + HAT.replace(good, bad) + "]";
        assertThatThrownBy(() -> parse(list)).hasMessageStartingWith(message);
        assertThatThrownBy(() -> parse("{\"offers\": " + list + "}")).hasMessageStartingWith("offers" + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[null]", "{\"offers\": [null]}", "{}", "offers", "[] []"})
    void whatIsNoShopIsRefused(String file) {
        assertThatThrownBy(() -> parse(file)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theShopIsEmptyWhenNoGameHasOne() {
        var games = new InstalledGames(new GameSettings(List.of(), true));
        assertThat(games.catalog().assets()).containsEntry("shop.json", Shop.ASSET);
        assertThat(games.defaultAsset("shop.json").map(Shop.ASSET.parser())).contains(new Shop(List.of()));
    }

    private static Shop parse(String file) {
        return Shop.ASSET.parser().apply(file.getBytes(UTF_8));
    }
}
