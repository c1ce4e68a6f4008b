package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.platform.access.Operators;
import dev.meanwhile.internal.platform.text.TypedText;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names of logins and keys. They stand in the audit log, so none can pass for another. */
final class OperatorNames {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._@+-]{0,63}");

    private OperatorNames() {}

    static String canonical(String typed) {
        return TypedText.clean(typed).toLowerCase(Locale.ROOT);
    }

    static String valid(String typed) {
        String name = canonical(typed);
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "A name has 1 to 64 of the characters a-z 0-9 . _ @ + -, and starts with a letter or digit.");
        }
        if (name.equals(Operators.ADMIN_KEY.name())) {
            throw new IllegalArgumentException("The name " + name + " is reserved.");
        }
        return name;
    }
}
