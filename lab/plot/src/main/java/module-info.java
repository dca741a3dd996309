/** Maps, paths and charts as PNG and SVG. Only footwork's programs use it, so it exports nothing. */
module dev.footwork.plot {
    requires static org.jspecify;
    requires java.desktop;
    requires java.xml;
}
