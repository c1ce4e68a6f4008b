package dev.meanwhile.internal.account.ledger;

import java.util.Map;

/** An item that was spent to the last stays, at zero. */
public record Inventory(Map<String, Long> balances) {}
