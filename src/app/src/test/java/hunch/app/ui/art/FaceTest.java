package hunch.app.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.WindowTestBase;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.shape.SVGPath;
import org.junit.jupiter.api.Test;

class FaceTest extends WindowTestBase {
    @Test
    void everyFaceInEveryMoodIsItsOwnPictureAndKeepsToItsSize() {
        launch();
        var pictures = new ArrayList<List<String>>();
        fx(() -> {
            var face = new Face();
            face.setPrefWidth(200);
            var scene = new Scene(new Group(face));
            scene.getStylesheets().setAll(stage.getScene().getStylesheets());
            for (Host host : Host.values()) {
                for (Mood mood : Mood.values()) {
                    face.setHost(host);
                    face.setMood(mood);
                    scene.getRoot().applyCss();
                    scene.getRoot().layout();
                    pictures.add(face.shapes.getChildren().stream()
                            .map(shape -> ((SVGPath) shape).getContent())
                            .toList());
                    assertThat(face.getHeight()).isEqualTo(200);
                    assertThat(face.shapes.getBoundsInParent().getWidth()).isBetween(185.0, 230.0);
                }
            }
        });
        assertThat(pictures).hasSize(24).doesNotHaveDuplicates();
    }
}
