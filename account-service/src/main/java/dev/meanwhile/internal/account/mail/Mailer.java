package dev.meanwhile.internal.account.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import org.springframework.mail.MailException;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;

@Component
public class Mailer {
    private static final String TIMEOUT_MILLIS = "10000";

    private final JavaMailSenderImpl smtp = new JavaMailSenderImpl();
    private final MailSettings settings;
    private final Clock clock;

    Mailer(MailSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        smtp.setHost(settings.host());
        smtp.setPort(settings.port());
        if (!settings.user().isEmpty()) {
            smtp.setUsername(settings.user());
            smtp.setPassword(settings.password());
        }
        String startTls = Boolean.toString(settings.security() == MailSettings.Security.STARTTLS);
        smtp.getJavaMailProperties()
                .putAll(Map.of(
                        "mail.smtp.starttls.enable",
                        startTls,
                        "mail.smtp.starttls.required",
                        startTls,
                        "mail.smtp.ssl.enable",
                        Boolean.toString(settings.security() == MailSettings.Security.TLS),
                        "mail.smtp.ssl.checkserveridentity",
                        "true",
                        "mail.smtp.connectiontimeout",
                        TIMEOUT_MILLIS,
                        "mail.smtp.timeout",
                        TIMEOUT_MILLIS,
                        "mail.mime.allowutf8",
                        "true",
                        "mail.from",
                        settings.from()));
    }

    public void send(String to, String subject, String text) throws IOException {
        try {
            var mail = new MimeMessageHelper(smtp.createMimeMessage(), UTF_8.name());
            mail.setFrom(settings.from());
            mail.setTo(to);
            mail.setSubject(subject);
            mail.setText(text);
            if (settings.host().isEmpty()) {
                writeToFolder(mail.getMimeMessage());
            } else {
                smtp.send(mail.getMimeMessage());
            }
        } catch (MessagingException | MailException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void writeToFolder(MimeMessage mail) throws IOException, MessagingException {
        Path folder = Files.createDirectories(Path.of(settings.folder()));
        // A temporary file is its owner's alone, and whoever watches the folder never reads half a mail.
        Path draft = Files.createTempFile(folder, ".", ".draft");
        try (OutputStream out = Files.newOutputStream(draft)) {
            mail.writeTo(out);
        }
        Files.move(draft, folder.resolve(clock.millis() + "-" + UUID.randomUUID() + ".eml"));
    }
}
