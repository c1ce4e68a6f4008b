package dev.meanwhile.internal.account.shop;

import dev.meanwhile.internal.account.ledger.Cause;
import dev.meanwhile.internal.account.ledger.Inventory;
import dev.meanwhile.internal.account.ledger.Ledger;
import dev.meanwhile.internal.account.ledger.Prices;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.assets.Shop;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Buying, and how often each player has bought each offer. */
@Component
class Purchases implements PlayerData {

    private final JdbcClient jdbc;
    private final Players players;
    private final Ledger ledger;
    private final Outbox outbox;
    private final Clock clock;

    Purchases(JdbcClient jdbc, Players players, Ledger ledger, Outbox outbox, Clock clock) {
        this.jdbc = jdbc;
        this.players = players;
        this.ledger = ledger;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Call it in a transaction, which a refusal must roll back. */
    Inventory buy(UUID playerId, Shop.Offer offer, Map<String, Long> priceShown) {
        Map<String, Long> price = Prices.withoutZeros(offer.price());
        if (!price.equals(Prices.withoutZeros(priceShown))) {
            throw Problem.conflict("price_changed", "The price of " + offer.id() + " is not the one that was shown.")
                    .with("price", offer.price());
        }
        players.lock(playerId);
        long times = countOneMore(playerId, offer);
        Integer limit = offer.limit();
        if (limit != null && times > limit) {
            throw Problem.conflict("limit_reached", "The limit for " + offer.id() + " is " + limit + " per player.");
        }
        Inventory after = ledger.post(playerId, Cause.purchase(offer.id()), price, offer.gives());
        report(playerId, "server.purchase." + offer.id(), 1);
        price.forEach((currency, amount) -> report(playerId, "server.spend." + currency, amount));
        return after;
    }

    Map<String, Long> counts(UUID playerId) {
        var counts = new TreeMap<String, Long>();
        jdbc.sql("select offer, times from purchase_count where player_id = ?")
                .param(playerId)
                .query(row -> {
                    counts.put(row.getString("offer"), row.getLong("times"));
                });
        return counts;
    }

    @Override
    public String section() {
        return "purchases";
    }

    @Override
    public Object export(UUID playerId) {
        return counts(playerId);
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from purchase_count where player_id = ?")
                .param(playerId)
                .update();
    }

    private long countOneMore(UUID playerId, Shop.Offer offer) {
        return jdbc.sql("""
                        insert into purchase_count values (?, ?, 1)
                        on conflict (player_id, offer) do update set times = purchase_count.times + 1
                        returning times""").params(playerId, offer.id()).query(Long.class).single();
    }

    private void report(UUID playerId, String event, long value) {
        outbox.send(new ServerEvent(playerId, UUID.randomUUID().toString(), event, (double) value, clock.instant()));
    }
}
