//! The boards' file: making it, knowing it for ours, and opening it so that a commit is on the disk.

use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::platform;

const FORMAT: i32 = 1;
const APPLICATION_ID: [u8; 4] = *b"PArc";
/// Where SQLite's header has it.
const APPLICATION_ID_AT: usize = 68;
/// For another process's write, such as the owner's.
const PATIENCE: Duration = Duration::from_secs(5);
const FOREIGN: &str = "it is not a Pocket Arcade database, and is left as it is";

pub struct Database {
    pub sql: Connection,
    path: PathBuf,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, String> {
        match path.try_exists() {
            Ok(false) => Err("there is no such file".into()),
            _ => Self::open_or_create(path),
        }
    }

    pub fn open_or_create(path: &Path) -> Result<Self, String> {
        // SQLite would tidy a stranger's file just by opening it.
        let header = match platform::read_start(path, 100) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            header => header.map_err(|error| error.to_string())?,
        };
        let is_ours = header.get(APPLICATION_ID_AT..APPLICATION_ID_AT + 4) == Some(&APPLICATION_ID);
        if !is_ours && !header.is_empty() {
            return Err(FOREIGN.into());
        }
        // To SQLite, some relative names are not files.
        let path = path::absolute(path).map_err(|error| error.to_string())?;
        let mut database = Self::connect(path).map_err(|error| error.to_string())?;
        match database.format().map_err(|error| error.to_string())? {
            FORMAT => Ok(database),
            format => Err(format!(
                "its format is version {format}, and this program knows version {FORMAT}; it is left as it is"
            )),
        }
    }

    /// A second connection, whose reads never wait for the first one's writes.
    pub fn open_again(&self) -> Result<Self, String> {
        Self::connect(self.path.clone()).map_err(|error| error.to_string())
    }

    fn connect(path: PathBuf) -> rusqlite::Result<Self> {
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
        let sql = Connection::open_with_flags(&path, flags)?;
        sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        sql.busy_timeout(PATIENCE)?;
        sql.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        Ok(Self { sql, path })
    }

    /// The file's format. An empty file is given the present one.
    fn format(&mut self) -> rusqlite::Result<i32> {
        let change = self.sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if change.query_one("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))? {
            change.execute_batch(include_str!("schema.sql"))?;
            change.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
            change.pragma_update(None, "user_version", FORMAT)?;
        }
        let format = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
        change.commit()?;
        if format == FORMAT {
            self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
            self.sql.pragma_update(None, "journal_mode", "WAL")?;
        }
        Ok(format)
    }

    /// It changes whenever another connection has written.
    pub fn revision(&self) -> rusqlite::Result<i64> {
        self.sql.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))
    }
}
