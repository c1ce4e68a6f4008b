package dev.meanwhile.e2e;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The journey, on the images that {@code .ci/check-images} has built. */
@EnabledIfSystemProperty(named = "images", matches = ".+")
@Timeout(600)
class ImagesTest extends JourneyTest {
    @AutoClose
    private final Platform containers = new Platform()
            .runBy(Platform.java(Containers.class, System.getProperty("java.class.path"))
                    .toArray(String[]::new))
            .withVariable(Containers.IMAGES, System.getProperty("images"));

    @Override
    Platform start() {
        return containers.start();
    }
}
