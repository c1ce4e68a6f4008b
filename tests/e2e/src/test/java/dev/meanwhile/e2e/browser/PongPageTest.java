package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PongPageTest extends GamesTest {
    @Test
    void twoBrowsersPlayPongAndALostConnectionHeals() {
        Page ann = open("/");
        rename(ann, MARKUP);
        link(ann, "Pong").click();
        assertThat(button(ann, "Play a stranger")).isVisible();
        inspect(ann, "games-pong-lobby");
        doubleClick(button(ann, "Play a friend"));
        assertThat(ann).hasURL(Pattern.compile("#/pong/\\w+"));
        assertThat(button(ann, "Play the computer")).isVisible();
        inspect(ann, "games-pong-waiting");
        Page bob = open(sharedLink(ann));
        assertThat(bob.getByLabel("Score")).containsText(MARKUP);
        bob.getByText("Raw state and frames").click();

        ann.keyboard().down("ArrowUp");
        bob.locator("canvas").hover(new Locator.HoverOptions().setPosition(400, 650));

        assertThat(bob.locator("pre").first()).containsText(Pattern.compile("\"paddles\": \\[\\s+50,\\s+550"));
        bob.getByText("Raw state and frames").click();
        for (Page page : List.of(ann, bob)) {
            assertThat(page.getByLabel("Score").locator("b")).containsText(new Pattern[] {Pattern.compile("[1-9]")});
        }
        screenshot(ann, "games-pong");

        expectError("ERR_INTERNET_DISCONNECTED");
        ann.context().setOffline(true);
        assertThat(ann.getByText("Connection lost")).isVisible();
        ann.context().setOffline(false);
        assertThat(ann.getByText("Connection lost")).isHidden();

        link(bob, "Meanwhile").click();
        assertThat(heading(ann, "You win!")).isVisible();

        String firstTable = sharedLink(ann);
        platform.admin().delete("/admin/v1/rooms/" + roomId(ann)).ok();
        assertThat(ann.getByText("This table has closed.")).isVisible();
        inspect(ann, "games-pong-closed");
        button(ann, "Play again").click();
        assertThat(ann.getByText("Send your friend the link")).isVisible();
        assertThat(sharedLink(ann)).isNotEqualTo(firstTable);
    }

    @Test
    void aStrangerGetsNeitherAFriendsSeatNorAPlayerWhoHasGone() {
        closeRooms("pong");
        Page ann = openOnPhone("/#/pong");
        rename(ann, "Ann");
        inspect(ann, "games-pong-lobby-phone");
        button(ann, "Play a friend").tap();
        assertThat(ann.getByText("Send your friend the link")).isVisible();
        String link = sharedLink(ann);
        ann.reload();
        assertThat(sharedLink(ann)).isEqualTo(link);
        inspect(ann, "games-pong-friend-phone");

        Page bob = open("/#/pong");
        button(bob, "Play a stranger").click();
        assertThat(bob.getByText("The next to look for a match")).isVisible();
        assertThat(bob.getByLabel("Score")).containsText("Empty seat");
        assertThat(bob.getByLabel("Invite a friend")).isHidden();
        String bobsTable = "/admin/v1/rooms/" + roomId(bob);
        ann.waitForCondition(
                () -> platform.admin().get(bobsTable).ok().at("/view/ready").size() == 1);
        bob.close();
        ann.waitForCondition(
                () -> platform.admin().get(bobsTable).ok().at("/view/away").size() == 1);

        link(ann, "Meanwhile").tap();
        link(ann, "Pong").tap();
        button(ann, "Play a stranger").tap();
        assertThat(heading(ann, "Waiting for players")).isVisible();
        assertThat(ann.getByLabel("Score")).containsText("Empty seat");
    }
}
