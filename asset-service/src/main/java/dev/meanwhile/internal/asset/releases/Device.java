package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import java.util.Locale;

/** What a release can be aimed at: a platform and a build. */
public final class Device {
    private final String platform;
    private final BuildNumber number;

    /** Throws a 422 that says which of the two is wrong. */
    public Device(String platform, String build) {
        this.platform = checkPlatform(platform);
        this.number = BuildNumber.parse(build);
    }

    /** In lower case. */
    public String platform() {
        return platform;
    }

    public String build() {
        return number.text();
    }

    BuildNumber number() {
        return number;
    }

    static String checkPlatform(String typed) {
        String platform = TypedText.clean(typed).toLowerCase(Locale.ROOT);
        if (!Names.isValid(platform)) {
            throw Problem.invalid(
                    "invalid_platform", Quoted.of(typed) + " is not a platform: use a word, such as ios.");
        }
        return platform;
    }
}
