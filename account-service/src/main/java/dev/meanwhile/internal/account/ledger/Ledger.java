package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one place where balances change. */
@Component
public class Ledger implements PlayerData {

    private record Export(Map<String, Long> balances, List<Entries.Entry> entries) {}

    private final JdbcClient jdbc;
    private final Players players;
    private final Entries entries;
    private final MeterRegistry meters;
    private final long maxBalance;

    Ledger(JdbcClient jdbc, Players players, Entries entries, MeterRegistry meters, LedgerSettings settings) {
        this.jdbc = jdbc;
        this.players = players;
        this.entries = entries;
        this.meters = meters;
        this.maxBalance = settings.maxBalance();
    }

    public Inventory inventory(UUID playerId) {
        var balances = new TreeMap<String, Long>();
        jdbc.sql("select item, amount from balance where player_id = ?")
                .param(playerId)
                .query(row -> {
                    balances.put(row.getString("item"), row.getLong("amount"));
                });
        return new Inventory(balances);
    }

    /**
     * Takes and then gives positive amounts as one entry, or throws a 409 and changes nothing. Call it in a transaction
     * that holds the {@linkplain Players#lock player's lock}.
     */
    public Inventory post(UUID playerId, Cause cause, Map<String, Long> take, Map<String, Long> give) {
        Map<String, Long> before = inventory(playerId).balances();
        var after = new TreeMap<>(before);
        take.forEach((item, amount) -> after.put(item, minus(item, after.getOrDefault(item, 0L), amount)));
        give.forEach((item, amount) -> after.put(item, plus(item, after.getOrDefault(item, 0L), amount, cause)));

        var changes = new TreeMap<String, Long>();
        after.forEach((item, balance) -> {
            long change = balance - before.getOrDefault(item, 0L);
            if (change != 0) {
                changes.put(item, change);
                store(playerId, item, balance);
            }
        });
        entries.append(playerId, cause, changes);
        if (!changes.isEmpty()) {
            players.touch(playerId);
        }
        meters.counter("meanwhile.ledger.entries", "kind", cause.kind().name().toLowerCase(Locale.ROOT))
                .increment();
        return new Inventory(after);
    }

    @Override
    public String section() {
        return "ledger";
    }

    @Override
    public Object export(UUID playerId) {
        return new Export(
                inventory(playerId).balances(),
                entries.before(playerId, Long.MAX_VALUE, Integer.MAX_VALUE).stream()
                        .map(Entries.Entry::withoutOperator)
                        .toList());
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from balance where player_id = ?").param(playerId).update();
        entries.erase(playerId);
    }

    private static long minus(String item, long balance, long amount) {
        if (amount > balance) {
            throw Problem.conflict(
                            "insufficient_funds",
                            "Not enough " + item + ": this takes " + amount + ", and the balance is " + balance + ".")
                    .with("item", item);
        }
        return balance - amount;
    }

    private long plus(String item, long balance, long amount, Cause cause) {
        if (amount <= maxBalance - balance) {
            return balance + amount;
        }
        if (!cause.kind().cannotBeRefused()) {
            throw Problem.conflict(
                            "balance_too_large", "The balance of " + item + " may be " + maxBalance + " at most.")
                    .with("item", item);
        }
        meters.counter("meanwhile.ledger.capped").increment();
        // A balance from before the limit was lowered is not cut down.
        return Math.max(balance, maxBalance);
    }

    private void store(UUID playerId, String item, long balance) {
        jdbc.sql("""
                        insert into balance values (?, ?, ?)
                        on conflict (player_id, item) do update set amount = excluded.amount""").params(playerId, item, balance).update();
    }
}
