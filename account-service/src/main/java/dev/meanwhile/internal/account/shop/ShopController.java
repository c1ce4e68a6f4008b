package dev.meanwhile.internal.account.shop;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.account.ledger.Inventory;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.assets.ServedAssets;
import dev.meanwhile.internal.platform.assets.Shop;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShopController {

    /** @param bought how often this player has bought each offer */
    record Offers(List<Shop.Offer> items, @Nullable String next, Map<String, Long> bought) {}

    record Order(Map<String, Long> price) {}

    private final ServedAssets assets;
    private final Purchases purchases;
    private final Idempotency idempotency;
    private final Enroller enroller;

    ShopController(ServedAssets assets, Purchases purchases, Idempotency idempotency, Enroller enroller) {
        this.assets = assets;
        this.purchases = purchases;
        this.idempotency = idempotency;
        this.enroller = enroller;
    }

    @GetMapping("/v1/shop")
    Offers offers(Session session) {
        UUID playerId = session.playerId();
        enroller.enrol(session);
        return new Offers(assets.current(Shop.ASSET, playerId).offers(), null, purchases.counts(playerId));
    }

    @PostMapping("/v1/shop/{offer}")
    Inventory buy(
            Session session,
            @PathVariable String offer,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody Order order) {
        UUID playerId = session.playerId();
        var key = IdempotencyKey.of(playerId, header, "purchase", offer, order);
        // A retry gets its first result even if the offer has gone since, or asset-service is down.
        Optional<Outcome> earlier = idempotency.find(key);
        if (earlier.isPresent()) {
            return Json.STRICT.readValue(earlier.get().orThrow(), Inventory.class);
        }
        enroller.enrolUnlessRecent(session);
        // Fetched before the transaction, so that no connection waits on another service.
        Shop shop = assets.current(Shop.ASSET, playerId);
        return idempotency.once(key, Inventory.class, () -> {
            Shop.Offer chosen = shop.offer(offer)
                    .orElseThrow(() -> Problem.notFound("offer_not_found", "The shop has no offer \"" + offer + "\"."));
            return purchases.buy(playerId, chosen, order.price());
        });
    }
}
