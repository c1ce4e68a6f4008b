package dev.meanwhile.internal.account.identities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Pattern;

/** The mail that the shared service has written for one address. */
record Inbox(String address) {
    private static final Pattern CODE = Pattern.compile("\\w{5}(-\\w{5}){3}");

    /** Waits for a mail whose link is of this kind, and takes it out. */
    String takeCode(String kind) {
        String text = await().atMost(Duration.ofSeconds(20)).until(() -> take(kind), Objects::nonNull);
        String code = CODE.matcher(text).results().findFirst().orElseThrow().group();
        assertThat(text).contains("https://game.example/account#" + kind + "=" + code);
        return code;
    }

    private String take(String kind) throws IOException, MessagingException {
        try (var files = Files.newDirectoryStream(Files.createDirectories(Accounts.mailFolder()), "*.eml")) {
            for (Path file : files) {
                var mail = new MimeMessage(null, new ByteArrayInputStream(Files.readAllBytes(file)));
                if (mail.getHeader("To", null).equals(address)
                        && mail.getSubject().contains(kind)) {
                    Files.delete(file);
                    return (String) mail.getContent();
                }
            }
        }
        return null;
    }
}
