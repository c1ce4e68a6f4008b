package dev.meanwhile.internal.account.mail;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param host The SMTP server. Without one, mail is written to the folder.
 * @param port The SMTP server's port.
 * @param security How the connection to the SMTP server is encrypted: starttls, tls or none.
 * @param user The name to sign in to the SMTP server with, if it asks for one.
 * @param password The password to sign in to the SMTP server with.
 * @param from The sender of every mail.
 * @param folder Where mail is written when there is no SMTP server. With neither, no mail is sent.
 * @param game The name of the game, as mail calls it.
 * @param page A page that takes the code of a mail. With it, each mail holds a link as well as the code.
 * @param attempts How often a mail is tried, each time a minute later than the last, before it becomes a dead letter.
 *     One that the server refuses for good becomes one at once.
 */
@ConfigurationProperties("meanwhile.mail")
public record MailSettings(
        @DefaultValue("") String host,
        @DefaultValue("587") int port,
        @DefaultValue("starttls") Security security,
        @DefaultValue("") String user,
        @DefaultValue("") String password,
        @DefaultValue("meanwhile@localhost") String from,
        @DefaultValue("") String folder,
        @DefaultValue("Meanwhile") String game,
        @DefaultValue("") String page,
        @DefaultValue("20") int attempts) {

    public enum Security {
        STARTTLS,
        TLS,
        NONE
    }

    public boolean enabled() {
        return !host.isEmpty() || !folder.isEmpty();
    }

    @Override
    public String toString() {
        return "MailSettings[hidden]";
    }
}
