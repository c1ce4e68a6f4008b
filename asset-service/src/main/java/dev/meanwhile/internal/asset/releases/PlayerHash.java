package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.UUID;

/** Gives each player a fixed place from 0 up to 1. Draws with different labels are independent. Never change it. */
public record PlayerHash(long seed) {
    public static PlayerHash of(String label) {
        return new PlayerHash(Long.parseUnsignedLong(Sha256.of(label), 0, 16, 16));
    }

    public static double checkPercent(double percent) {
        if (!(percent >= 0 && percent <= 100)) {
            throw Problem.invalid("invalid_percent", "The percent must be from 0 to 100.");
        }
        return percent;
    }

    public double place(UUID player) {
        long mixed = mix(mix(seed ^ player.getMostSignificantBits()) ^ player.getLeastSignificantBits());
        return (mixed >>> 11) * 0x1.0p-53;
    }

    /** A larger share holds everyone whom a smaller one does. */
    public boolean isWithin(double percent, UUID player) {
        return place(player) < percent / 100;
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long input) {
        long bits = (input ^ (input >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
