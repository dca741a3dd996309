/** Maps, paths and charts as PNG and SVG, from plain shapes and series. */
module dev.footwork.plot {
    requires static transitive org.jspecify;
    requires java.desktop;
    requires java.xml;

    exports dev.footwork.plot;
}
