package hunch.app.ui.art;

import javafx.scene.shape.SVGPath;

/** One shape of a drawing, with the style class that colours it. */
public record Layer(String styleClass, String path) {
    SVGPath draw() {
        var shape = new SVGPath();
        shape.setContent(path);
        shape.getStyleClass().add(styleClass);
        return shape;
    }
}
