package dev.meanwhile.games.town;

import java.util.List;

/**
 * Sets each type of building to the highest steady pace that the empty stocks allow. A starved building slows to what
 * comes in; stopping and restarting it instead would make an event every second, for ever. Types that come earlier in
 * the rules are served first.
 */
final class Plan {
    static final int FULL_PACE = 1000;

    private final List<Stock> stocks;

    /** By type and stock: parts per second, for each step of pace. */
    private final long[][] rate;

    private final int[] pace;

    /** By stock: parts per second at the present paces. */
    private final long[] net;

    Plan(List<Rulebook.Row> rows, int[] working, List<Stock> stocks) {
        this.stocks = stocks;
        rate = new long[rows.size()][stocks.size()];
        pace = new int[rows.size()];
        net = new long[stocks.size()];
        for (Rulebook.Row row : rows) {
            for (int stock = 0; stock < net.length; stock++) {
                rate[row.index()][stock] = row.perHour()[stock] * working[row.index()];
            }
        }
    }

    /** Sets the flow of every stock, and returns the paces. */
    int[] make(boolean keepRations) {
        for (int type = 0; type < pace.length; type++) {
            changePace(type, FULL_PACE);
        }
        for (int index = 0; index < net.length; index++) {
            Stock stock = stocks.get(index);
            stock.rationed = stock.parts < fullDemand(index) || (keepRations && stock.rationed);
        }
        slowDown();
        speedUp();
        for (int index = 0; index < net.length; index++) {
            Stock stock = stocks.get(index);
            stock.lacking = stock.rationed && holdsBack(index);
            // A trickle too thin to raise any pace is lost. Saved up, it would end the shortage for a second at a time.
            stock.flow = stock.lacking ? 0 : net[index];
        }
        return pace;
    }

    /** Slows the last user of an overdrawn stock, which may overdraw what that user makes, and so on. */
    private void slowDown() {
        for (int stock = overdrawn(); stock >= 0; stock = overdrawn()) {
            int type = pace.length - 1;
            while (pace[type] == 0 || need(type, stock) == 0) {
                type--;
            }
            changePace(type, (int) Math.max(-pace[type], Math.floorDiv(net[stock], need(type, stock))));
        }
    }

    /** A type that was slowed for one stock leaves some of another unused, which goes to the first type that waits. */
    private void speedUp() {
        int type = 0;
        while (type < pace.length) {
            int spare = spare(type);
            if (spare > 0) {
                changePace(type, spare);
                type = 0;
            } else {
                type++;
            }
        }
    }

    private int overdrawn() {
        for (int stock = 0; stock < net.length; stock++) {
            if (net[stock] < 0 && stocks.get(stock).rationed) {
                return stock;
            }
        }
        return -1;
    }

    private int spare(int type) {
        long spare = (long) FULL_PACE - pace[type];
        for (int stock = 0; stock < net.length && spare > 0; stock++) {
            if (need(type, stock) > 0 && stocks.get(stock).rationed) {
                spare = Math.min(spare, net[stock] / need(type, stock));
            }
        }
        return (int) spare;
    }

    private boolean holdsBack(int stock) {
        for (int type = 0; type < pace.length; type++) {
            if (pace[type] < FULL_PACE && net[stock] < need(type, stock)) {
                return true;
            }
        }
        return false;
    }

    private long fullDemand(int stock) {
        long demand = 0;
        for (int type = 0; type < pace.length; type++) {
            demand += need(type, stock) * FULL_PACE;
        }
        return demand;
    }

    private long need(int type, int stock) {
        return Math.max(0, -rate[type][stock]);
    }

    private void changePace(int type, int by) {
        pace[type] += by;
        for (int stock = 0; stock < net.length; stock++) {
            net[stock] += rate[type][stock] * by;
        }
    }
}
