package dev.meanwhile.internal.account.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.mail.MailSettings.Security;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Against an SMTP server that offers no extension, and answers each verb as the test says. */
class PlainServerTest {
    private final Map<String, String> replies = new ConcurrentHashMap<>(Map.of("DATA", "354 Go on"));
    private final List<String> received = new CopyOnWriteArrayList<>();

    @AutoClose
    private ServerSocket server;

    @BeforeEach
    void listen() throws IOException {
        server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
        new Thread(this::serve).start();
    }

    @Test
    void everyLineIsAscii() throws IOException {
        send("ann@bücher.example");

        assertThat(received)
                .contains("RCPT TO:<ann@xn--bcher-kva.example>")
                .allMatch(line -> line.matches("\\p{ASCII}*"));
    }

    @ParameterizedTest
    @CsvSource({"šárka@example.com", "ann@straße.example"})
    void anAddressWithNoAsciiFormGoesOnlyToAServerThatOffersUtf8(String address) throws IOException {
        assertThatThrownBy(() -> send(address)).isInstanceOf(UndeliverableException.class);
        assertThat(received).allMatch(line -> line.matches("\\p{ASCII}*"));

        replies.put("EHLO", "250-Hello\r\n250 SMTPUTF8");
        send(address);
        assertThat(received).contains("RCPT TO:<" + address + ">").anyMatch(line -> line.endsWith(" SMTPUTF8"));
    }

    @ParameterizedTest
    @CsvSource({"RCPT, 550, true", "RCPT, 451, false", "., 554, true", "., 421, false", "MAIL, 530, false"})
    void onlyARefusalForGoodIsFinal(String verb, int code, boolean isFinal) {
        replies.put(verb, code + " No");

        assertThatThrownBy(() -> send("ann@example.com"))
                .isExactlyInstanceOf(isFinal ? UndeliverableException.class : IOException.class);
    }

    @Test
    void aMailThatIsRefusedForGoodIsADeadLetterThatShowsNeitherCodeNorAddress() {
        replies.put(".", "554 Spam for ann@example.com: CODE");
        try (var service = RunningService.start(
                Service.ACCOUNT,
                AccountService.class,
                "meanwhile.mail.host=127.0.0.1",
                "meanwhile.mail.security=none",
                "meanwhile.mail.port=" + server.getLocalPort())) {
            Caller anonymous = service.anonymous();
            anonymous
                    .bearing(anonymous
                            .post("/v1/auth/guest", "{}")
                            .ok()
                            .path("accessToken")
                            .asString())
                    .post("/v1/me/identities", Map.of("email", "ann@example.com", "password", "a long password"))
                    .is(200);

            String letters = await().until(
                            () -> service.admin()
                                    .get("/admin/v1/dead-letters/account-service")
                                    .text(),
                            text -> text.contains("mail_refused"));
            assertThat(letters).contains("554 Spam").doesNotContain("ann@").doesNotContain(code().split("-"));
            assertThat(service.bean(JdbcClient.class)
                            .sql("select * from outbox")
                            .query()
                            .listOfRows())
                    .isEmpty();
            assertThat(received).containsOnlyOnce("RCPT TO:<ann@example.com>");
        }
    }

    private void send(String to) throws IOException {
        String from = "Šťastné město <game@example.com>";
        var settings = new MailSettings("127.0.0.1", server.getLocalPort(), Security.NONE, "", "", from, "", "", "", 1);
        new Mailer(settings, Clock.systemUTC()).send(to, "Váš kód", "Zadejte váš kód.");
    }

    /** The code in the mail that has been received. */
    private String code() {
        return received.stream()
                .map(String::strip)
                .filter(line -> line.matches("(\\w{5}-){3}\\w{5}"))
                .findAny()
                .orElse("");
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket client = server.accept()) {
                converse(client);
            } catch (IOException e) {
                received.add("(closed)");
            }
        }
    }

    private void converse(Socket client) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
        client.getOutputStream().write("220 Ready\r\n".getBytes(UTF_8));
        boolean inData = false;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            received.add(line);
            if (!inData || line.equals(".")) {
                String reply = replies.getOrDefault(line.split(" ", 2)[0], "250 OK");
                client.getOutputStream().write((reply.replace("CODE", code()) + "\r\n").getBytes(UTF_8));
                inData = line.equals("DATA");
            }
        }
    }
}
