mod forgery;
mod frames;
mod playing;
mod relays;
mod simulation;
mod world;
