fn main() -> std::io::Result<()> {
    portalchess::fit_table()
}
