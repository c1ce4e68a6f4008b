package dev.meanwhile.internal.account.mail;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.net.IDN;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Properties;
import java.util.UUID;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.springframework.stereotype.Component;

/** Sends plain text, encoded as ASCII. Only an address that has no such form needs a server that offers SMTPUTF8. */
@Component
public class Mailer {
    private static final String TIMEOUT_MILLIS = "10000";
    private static final int AUTHENTICATION_REQUIRED = 530;

    private final MailSettings settings;
    private final Clock clock;

    Mailer(MailSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    /** @throws UndeliverableException if there is no use in trying again */
    public void send(String to, String subject, String text) throws IOException {
        try {
            InternetAddress sender = encoded(settings.from());
            InternetAddress recipient = encoded(to);
            boolean utf8 = !US_ASCII.newEncoder().canEncode(sender.getAddress() + recipient.getAddress());
            var mail = new MimeMessage(session(sender, utf8));
            mail.setFrom(sender);
            mail.setRecipient(Message.RecipientType.TO, recipient);
            mail.setSubject(subject, UTF_8.name());
            mail.setText(text, UTF_8.name());
            mail.saveChanges();
            if (settings.host().isEmpty()) {
                writeToFolder(mail);
            } else {
                transmit(mail, utf8);
            }
        } catch (MessagingException e) {
            throw isPermanent(e) ? new UndeliverableException(e.toString(), e) : new IOException(e.toString(), e);
        }
    }

    private void transmit(MimeMessage mail, boolean utf8) throws IOException, MessagingException {
        try (var smtp = (SMTPTransport) mail.getSession().getTransport("smtp")) {
            boolean signsIn = !settings.user().isEmpty();
            smtp.connect(
                    settings.host(),
                    settings.port(),
                    signsIn ? settings.user() : null,
                    signsIn ? settings.password() : null);
            if (utf8 && !smtp.supportsExtension("SMTPUTF8")) {
                throw new UndeliverableException("The address needs SMTPUTF8, which the mail server lacks.", null);
            }
            smtp.sendMessage(mail, mail.getAllRecipients());
        }
    }

    private Session session(InternetAddress sender, boolean utf8) {
        String startTls = Boolean.toString(settings.security() == MailSettings.Security.STARTTLS);
        var properties = new Properties();
        properties.put("mail.smtp.starttls.enable", startTls);
        properties.put("mail.smtp.starttls.required", startTls);
        properties.put("mail.smtp.ssl.enable", Boolean.toString(settings.security() == MailSettings.Security.TLS));
        properties.put("mail.smtp.ssl.checkserveridentity", "true");
        properties.put("mail.smtp.connectiontimeout", TIMEOUT_MILLIS);
        properties.put("mail.smtp.timeout", TIMEOUT_MILLIS);
        properties.put("mail.mime.allowutf8", Boolean.toString(utf8));
        properties.put("mail.from", sender.getAddress());
        return Session.getInstance(properties);
    }

    /** With its display name as an encoded word, and its domain in Punycode. */
    private static InternetAddress encoded(String given) throws IOException, MessagingException {
        var parsed = new InternetAddress(given);
        String address = parsed.getAddress();
        int domain = address.lastIndexOf('@') + 1;
        return new InternetAddress(
                address.substring(0, domain) + punycode(address.substring(domain)), parsed.getPersonal(), UTF_8.name());
    }

    /** Unchanged where the JDK's older rules would give another domain, as they make "ss" of a sharp s. */
    private static String punycode(String domain) {
        try {
            String ascii = IDN.toASCII(domain);
            return IDN.toUnicode(ascii).equalsIgnoreCase(domain) ? ascii : domain;
        } catch (IllegalArgumentException e) {
            return domain;
        }
    }

    /** A 5xx answer about the recipient or the mail. One about signing in passes once the settings are mended. */
    private static boolean isPermanent(MessagingException failure) {
        int code = 0;
        if (failure instanceof SMTPSendFailedException mail) {
            code = mail.getReturnCode();
        } else if (failure.getNextException() instanceof SMTPAddressFailedException recipient) {
            code = recipient.getReturnCode();
        }
        return code >= 500 && code != AUTHENTICATION_REQUIRED;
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
