package dev.meanwhile.internal.account.signin;

import dev.meanwhile.internal.account.players.DisplayNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a device for its player's list: as it asks to be called, or else like "Firefox on Linux". */
final class DeviceNames {

    // The first that a User-Agent mentions counts, since each also mentions those that it imitates.
    private static final List<Map.Entry<String, String>> BROWSERS = List.of(
            Map.entry("Edg", "Edge"),
            Map.entry("OPR/", "Opera"),
            Map.entry("SamsungBrowser/", "Samsung Internet"),
            Map.entry("Firefox/", "Firefox"),
            Map.entry("FxiOS/", "Firefox"),
            Map.entry("Chrome/", "Chrome"),
            Map.entry("CriOS/", "Chrome"),
            Map.entry("Safari/", "Safari"));
    private static final List<Map.Entry<String, String>> SYSTEMS = List.of(
            Map.entry("iPhone", "iPhone"),
            Map.entry("iPad", "iPad"),
            Map.entry("Android", "Android"),
            Map.entry("CrOS", "ChromeOS"),
            Map.entry("Windows", "Windows"),
            Map.entry("Mac OS", "Mac"),
            Map.entry("Linux", "Linux"));

    private DeviceNames() {}

    /** Empty if neither says anything. */
    static String of(@Nullable String given, @Nullable String userAgent) {
        String name = DisplayNames.ofDevice(given);
        if (!name.isEmpty() || userAgent == null) {
            return name;
        }
        return Stream.of(firstIn(userAgent, BROWSERS), firstIn(userAgent, SYSTEMS))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" on "));
    }

    private static Optional<String> firstIn(String userAgent, List<Map.Entry<String, String>> names) {
        return names.stream()
                .filter(name -> userAgent.contains(name.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
