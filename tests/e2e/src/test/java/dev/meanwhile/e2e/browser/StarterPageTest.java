package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.meanwhile.e2e.Tutorial;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class StarterPageTest extends BrowserTest {
    @Test
    void twoWindowsRaceToAWinner() throws IOException {
        String address = Tutorial.platform().url() + "/race/";
        Page ann = open(address);
        assertThat(ann.getByRole(AriaRole.STATUS)).containsText("another window");
        Page bob = openOnPhone(address);
        assertThat(ann.getByRole(AriaRole.STATUS)).hasText("Go!");

        button(bob, "Step").click();
        for (int i = 0; i < 10; i++) {
            button(ann, "Step").click();
        }

        assertThat(ann.getByRole(AriaRole.STATUS)).hasText("You win!");
        assertThat(bob.getByRole(AriaRole.STATUS)).hasText("Your rival wins.");
        assertThat(bob.getByLabel("You")).hasAttribute("value", "1");
        inspect(bob, "starter");
    }
}
