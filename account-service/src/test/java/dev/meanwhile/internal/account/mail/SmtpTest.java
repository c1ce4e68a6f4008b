package dev.meanwhile.internal.account.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.meanwhile.internal.account.mail.MailSettings.Security;
import jakarta.mail.internet.MimeMessage;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SmtpTest {
    private final GreenMail server =
            new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP).dynamicPort());

    @BeforeEach
    void start() {
        server.start();
        server.setUser("game@example.com", "game", "secret");
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void mailArrives() throws Exception {
        mailer(Security.NONE, "secret").send("ann@example.com", "Šťastné město", "Váš kód");

        MimeMessage mail = server.getReceivedMessages()[0];
        assertThat(List.of(
                        mail.getHeader("From", null), mail.getHeader("To", null), mail.getSubject(), mail.getContent()))
                .containsExactly("Tiny Town <game@example.com>", "ann@example.com", "Šťastné město", "Váš kód");
    }

    @Test
    void nothingIsSentInTheClearUnlessThatWasAskedFor() {
        assertThatThrownBy(() -> mailer(Security.STARTTLS, "secret").send("ann@example.com", "Code", "1"))
                .hasMessageContaining("STARTTLS");
        assertThat(server.getReceivedMessages()).isEmpty();
    }

    @Test
    void aWrongPasswordIsAFailure() {
        assertThatThrownBy(() -> mailer(Security.NONE, "wrong").send("ann@example.com", "Code", "1"))
                .hasMessageContaining("Authentication");
    }

    private Mailer mailer(Security security, String password) {
        int port = server.getSmtp().getPort();
        return new Mailer(
                new MailSettings(
                        "127.0.0.1",
                        port,
                        security,
                        "game",
                        password,
                        "Tiny Town <game@example.com>",
                        "",
                        "Game",
                        "",
                        1),
                Clock.systemUTC());
    }
}
