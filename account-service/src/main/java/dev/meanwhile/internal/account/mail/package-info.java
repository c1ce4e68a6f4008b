/** Sends mail by SMTP, or writes it to a folder. */
@NullMarked
package dev.meanwhile.internal.account.mail;

import org.jspecify.annotations.NullMarked;
