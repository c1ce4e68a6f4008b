package dev.meanwhile.internal.platform.assets;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;

/** The offers of the asset {@code shop.json}, in the order of the file. */
public record Shop(List<Offer> offers) {
    /**
     * @param price empty or zero for a gift
     * @param limit how often one player may ever buy it
     */
    public record Offer(
            String id,
            Map<String, Long> price,
            Map<String, Long> gives,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer limit) {}

    public static final Asset<Shop> ASSET = new Asset<>("shop.json", Shop::parse);

    public Optional<Offer> offer(String id) {
        return offers.stream().filter(offer -> offer.id().equals(id)).findFirst();
    }

    private static Shop parse(byte[] file) {
        boolean bare = startsWithList(file);
        List<Offer> offers = bare
                ? Arrays.asList(Json.parse(file, Offer[].class))
                : Json.parse(file, Shop.class).offers();
        var ids = new HashSet<String>();
        for (int i = 0; i < offers.size(); i++) {
            String place = (bare ? "[" : "offers[") + i + "]";
            Offer offer = offers.get(i);
            require(offer != null, place, "a value is required");
            checkName(place + ".id", "offer", offer.id());
            require(ids.add(offer.id()), place + ".id", "an earlier offer is called \"" + offer.id() + "\" too");
            checkAmounts(place + ".price", offer.price(), 0);
            checkAmounts(place + ".gives", offer.gives(), 1);
            require(!offer.gives().isEmpty(), place + ".gives", "an offer must give something");
            require(offer.limit() == null || offer.limit() > 0, place + ".limit", "must be 1 or more");
        }
        return new Shop(List.copyOf(offers));
    }

    private static boolean startsWithList(byte[] file) {
        try (var parser = Json.STRICT.createParser(file)) {
            return parser.nextToken() == JsonToken.START_ARRAY;
        } catch (JacksonException e) {
            throw new IllegalArgumentException(JsonFault.of(e).message(), e);
        }
    }

    private static void checkAmounts(String place, Map<String, Long> amounts, long least) {
        amounts.forEach((item, amount) -> {
            checkName(place, "item", item);
            require(amount >= least, place + "." + item, "must be " + least + " or more");
        });
    }

    private static void checkName(String place, String what, String name) {
        try {
            Names.check(what, name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
        }
    }

    private static void require(boolean holds, String place, String cause) {
        if (!holds) {
            throw new IllegalArgumentException(place + ": " + cause);
        }
    }
}
