//! The page that loads first: Yew components and the browser's services.
